"""What scikit-learn makes of few pixels and many bands. Pixels are rows: (n, bands)."""

import numpy as np
from scipy.stats import multivariate_normal
from sklearn.covariance import OAS
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def shrunk_gaussian(training, labels, pixels):
    """OAS on standardised bands, which beat Ledoit-Wolf and raw bands on Indian Pines."""
    training, pixels = map(StandardScaler().fit(training).transform, (training, pixels))
    codes = np.unique(labels)
    fits = (OAS().fit(training[labels == code].astype(float)) for code in codes)
    scores = [multivariate_normal(fit.location_, fit.covariance_).logpdf(pixels) for fit in fits]
    return codes[np.argmax(scores, axis=0)]


def tuned_svm(training, labels, pixels):
    training, pixels = map(StandardScaler().fit(training).transform, (training, pixels))
    grid = {"C": [1, 10, 100, 1000], "gamma": np.geomspace(1e-4, 1e-1, 7)}
    return GridSearchCV(SVC(), grid, cv=5).fit(training, labels).predict(pixels)


FEW_PIXEL_PEERS = {"maxlike": shrunk_gaussian, "svm": tuned_svm}
