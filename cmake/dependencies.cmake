# What the library links to. The installed package reads this too.
find_package(Arrow REQUIRED)
find_package(Clingo 5.8 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.12 REQUIRED)
find_package(Parquet REQUIRED)
find_package(TBB REQUIRED)
find_package(xgboost 3 REQUIRED)
