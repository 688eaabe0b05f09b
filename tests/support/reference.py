"""The methods as textbooks give them, in float64 with SciPy. They share no code with the plugin."""

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import multivariate_normal


def log_likelihoods(training, labels, pixels):
    """(classes, n), for `training` (bands, m) with `labels` (m,), and `pixels` (bands, n)."""
    groups = [training[:, labels == label].astype(float) for label in np.unique(labels)]
    return np.array(
        [multivariate_normal(g.mean(axis=1), np.cov(g)).logpdf(pixels.T) for g in groups]
    )


def predict(method, training, labels, pixels):
    """The label of each pixel."""
    codes = np.unique(labels)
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
