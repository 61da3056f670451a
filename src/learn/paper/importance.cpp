#include "learn/paper/importance.hpp"

#include <xgboost/c_api.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace chartlore {
namespace {

constexpr int trees = 40;

void check(int status) {
    if (status != 0) throw std::runtime_error{std::string{"XGBoost: "} + XGBGetLastError()};
}

using Handle = std::unique_ptr<void, int (*)(void*)>;

/// Every row twice, once from each side, so that the trees learn no bias to one. Zeros are left
/// out as "missing", which XGBoost skips and sends down whichever branch suits them.
Handle mirrored_matrix(std::span<const Differences> columns, std::span<const Row> rows) {
    std::vector<float> values;
    std::vector<float> labels;
    std::vector<float> weights;
    for (std::size_t r = 0; r < rows.size(); ++r) {
        for (const float side : {1.0F, -1.0F}) {
            for (const Differences& column : columns) values.push_back(side * column.values[r]);
            labels.push_back(side > 0 ? 1 : 0);
            weights.push_back(static_cast<float>(rows[r].weight));
        }
    }
    DMatrixHandle matrix = nullptr;
    check(XGDMatrixCreateFromMat_omp(values.data(), labels.size(), columns.size(), 0, &matrix, 1));
    Handle owner{matrix, XGDMatrixFree};
    check(XGDMatrixSetFloatInfo(matrix, "label", labels.data(), labels.size()));
    check(XGDMatrixSetFloatInfo(matrix, "weight", weights.data(), weights.size()));
    return owner;
}

} // namespace

std::vector<double> boosted_importances(std::span<const Differences> columns, std::span<const Row> rows) {
    std::vector<double> importances(columns.size());
    if (columns.empty()) return importances;
    check(XGBSetGlobalConfig(R"({"verbosity": 0, "nthread": 1})"));
    const Handle matrix = mirrored_matrix(columns, rows);
    DMatrixHandle data = matrix.get();
    BoosterHandle booster = nullptr;
    check(XGBoosterCreate(&data, 1, &booster));
    const Handle owner{booster, XGBoosterFree};
    check(XGBoosterSetParam(booster, "objective", "binary:logistic"));
    check(XGBoosterSetParam(booster, "max_depth", "3"));
    check(XGBoosterSetParam(booster, "nthread", "1"));
    for (int tree = 0; tree < trees; ++tree) check(XGBoosterUpdateOneIter(booster, tree, data));

    bst_ulong used = 0;
    bst_ulong dimensions = 0;
    const char** names = nullptr;
    const bst_ulong* shape = nullptr;
    const float* scores = nullptr;
    check(XGBoosterFeatureScore(booster, R"({"importance_type": "total_gain"})", &used, &names, &dimensions,
                                &shape, &scores));
    for (bst_ulong i = 0; i < used; ++i) importances[std::stoul(names[i] + 1)] = scores[i]; // a name is "f12"
    return importances;
}

} // namespace chartlore
