"""The 3D feature space: its axes, its voxels and the shapes of classes in it."""
