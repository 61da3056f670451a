"""scikit-learn's LinearSVC on ranked pairs: the peer in speed, and the judge of Chartlore's solver."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from sklearn.svm import LinearSVC

from bench.harness import Json

type Floats = NDArray[np.float64]


def fit(differences: Floats, weights: Floats | None = None, **options: float) -> Floats:
    """Without an intercept, negating a row and its label changes nothing but gives two classes."""
    labels = np.resize([1.0, -1.0], len(differences))
    model = LinearSVC(fit_intercept=False, random_state=0, **options)
    return np.asarray(model.fit(differences * labels[:, None], labels, sample_weight=weights).coef_[0])


def credit(margins: Floats) -> Floats:
    """1 for a rightly ranked pair, 0 for a wrongly ranked one, and a half for a tie."""
    return np.where(np.abs(margins) < 1e-7, 0.5, (margins > 0).astype(float))


class Replay:
    """Repeats the trials of one run in the file that `learn --method paper --trace` writes."""

    def __init__(self, trace: Json) -> None:
        self.trace = trace
        self.weights = np.array(trace["row_weights"])
        self.columns = {column["feature"]: column for column in trace["columns"]}
        self.folds = [np.isin(np.arange(len(self.weights)), fold) for fold in trace["folds"]]

    def trials(self) -> Iterator[tuple[list[int], Json]]:
        """Each trial with the features that it tried."""
        selected = self.trace["initial"]
        for trial in self.trace["trials"]:
            features = [feature for feature in selected if feature not in trial["removed"]]
            if trial["added"] is not None:
                features.append(trial["added"])
            yield features, trial
            if trial["accepted"]:
                selected = features

    def matrix(self, features: list[int]) -> Floats:
        matrix = np.zeros((len(self.weights), len(features)))
        for position, feature in enumerate(features):
            matrix[self.columns[feature]["rows"], position] = self.columns[feature]["values"]
        return matrix

    def fold_weights(self, matrix: Floats, **options: float) -> list[Floats]:
        return [fit(matrix[~held], self.weights[~held], **options) for held in self.folds]

    def score(self, matrix: Floats, **options: float) -> float:
        """One trial: five fits, and their mean accuracy on the rows held back."""
        fitted = zip(self.folds, self.fold_weights(matrix, **options), strict=True)
        return float(
            np.mean([np.average(credit(matrix[held] @ w), weights=self.weights[held]) for held, w in fitted])
        )
