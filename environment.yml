name: chartlore
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Build
  - cxx-compiler >=1.11,<3
  - cmake >=3.28,<5
  - ninja >=1.11,<2
  - ccache >=4.13,<5
  - nodejs >=22,<27 # bundles Vega and Gosling
  # Libraries
  - cli11 >=2.6,<3
  - clingo >=5.8,<6
  - cpp-httplib >=0.20,<1
  - flatbuffers >=24,<27
  - fmt >=11,<13
  - icu >=75,<80
  - libboost-headers >=1.85,<2
  - libduckdb 1.5.* # src/columnar/duckdb.cpp declares its functions
  - lz4-c >=1.9,<2
  - miniz >=3,<4
  - nlohmann_json >=3.12,<4
  - plutovg >=1.3,<2
  - pugixml >=1.14,<2
  - quickjs >=2025.09.13,<2027
  - snappy >=1.2,<2
  - tbb-devel >=2022,<2024
  - zlib >=1.3,<2
  - zstd >=1.5,<2
  # The Python package
  - nanobind >=2.4,<4
  - pip >=24
  - scikit-build-core >=0.10,<2
  # Tests and benchmarks
  - gtest >=1.15,<2
  - openpyxl >=3.1,<4
  - polars >=1,<3
  - pyarrow >=22,<26
  - pytest >=8,<10
  - pytest-xdist >=3,<4
  - python >=3.12,<3.14
  - scikit-learn >=1.6,<2
  - xlsxwriter >=3,<4
  # What a checkout of Draco 2 imports
  - altair >=5,<7
  - narwhals >=1,<3
  - pandas >=2,<4
  - pydantic >=2,<3
  # Linters. Formatters are pinned, because their output changes between versions.
  - clang-22 22.1.* # the headers that clang-tidy needs
  - clang-tools 22.1.*
  - mypy >=1.15,<2
  - ruff 0.16.*
