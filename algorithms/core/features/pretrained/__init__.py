"""The features of a pretrained vision model, as one more view for `auto`."""
