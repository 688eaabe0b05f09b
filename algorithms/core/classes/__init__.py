"""Classes, their codes and colours, and the labels and tables that name them."""
