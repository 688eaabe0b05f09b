"""The methods as SciPy and scikit-learn give them. They share no code with the plugin."""

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import multivariate_normal
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

PER_PIXEL = ("maxlike", "mindist", "mahalanobis", "sam", "forest", "svm", "knn")


def log_likelihoods(training, labels, pixels):
    """(classes, n), for `training` (bands, m) with `labels` (m,), and `pixels` (bands, n)."""
    groups = [training[:, labels == label].astype(float) for label in np.unique(labels)]
    return np.array(
        [multivariate_normal(g.mean(axis=1), np.cov(g)).logpdf(pixels.T) for g in groups]
    )


def predict(method, training, labels, pixels):
    """The label of each pixel."""
    codes = np.unique(labels)
    if method == "forest":
        return RandomForestClassifier(random_state=0).fit(training.T, labels).predict(pixels.T)
    if method == "svm":
        return make_pipeline(StandardScaler(), SVC(C=10)).fit(training.T, labels).predict(pixels.T)
    if method == "knn":
        return KNeighborsClassifier().fit(training.T, labels).predict(pixels.T)
    if method == "maxlike":
        return codes[log_likelihoods(training, labels, pixels).argmax(axis=0)]
    groups = [training[:, labels == code].astype(float) for code in codes]
    means = np.array([group.mean(axis=1) for group in groups])
    pooled = sum((g.shape[1] - 1) * np.cov(g) for g in groups) / (len(labels) - len(codes))
    metric = {
        "mindist": {"metric": "euclidean"},
        "mahalanobis": {"metric": "mahalanobis", "VI": np.linalg.inv(pooled)},
        "sam": {"metric": "cosine"},
    }[method]
    return codes[cdist(pixels.T.astype(float), means, **metric).argmin(axis=1)]


def class_map(values, labels, method="maxlike", valid=None):
    """The map of `values` (bands, rows, columns), with 0 for no label and for nodata."""
    valid = np.ones(labels.shape, bool) if valid is None else valid
    taught = valid & (labels > 0)
    result = np.zeros(labels.shape, int)
    result[valid] = predict(method, values[:, taught], labels[taught], values[:, valid])
    return result


def windows(values, valid, side):
    """(bands, rows, columns, side²), with NaN for neighbours that are invalid or missing."""
    halo = side // 2
    padded = np.pad(
        np.where(valid, values, np.nan),
        ((0, 0), (halo, halo), (halo, halo)),
        constant_values=np.nan,
    )
    return np.lib.stride_tricks.sliding_window_view(padded, (side, side), (1, 2)).reshape(
        *values.shape, -1
    )


def window_features(values, valid, side):
    around = np.ma.masked_invalid(windows(values, valid, side))
    return np.vstack([values, around.mean(axis=-1).filled(0), around.std(axis=-1).filled(0)])


def wps_features(values, valid, labels, side):
    groups = [values[:, valid & (labels == code)] for code in np.unique(labels[labels > 0])]
    within = sum(g.shape[1] * g.var(axis=1) for g in groups) / sum(g.shape[1] - 1 for g in groups)
    spread = np.sqrt(within)[:, None, None]
    around = np.ma.masked_invalid(windows(values, valid, side))
    distance = np.square((around - values[..., None]) / spread[..., None]).mean(axis=0)
    weights = np.broadcast_to(np.exp(-distance / (2 * 1.5**2)).filled(0), around.shape)
    mean = np.ma.average(around, -1, weights)
    deviation = np.sqrt(np.ma.average(np.square(around - mean[..., None]), -1, weights))
    return np.vstack([mean.filled(0), np.log(deviation.filled(0) + 0.1 * spread)])
