"""The bits of an image region: its intensities and its boundary."""
