"""Distributions, covariances and k-means, which several kinds of method build on."""
