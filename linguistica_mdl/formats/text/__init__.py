"""Running text: finding, counting and marking its words."""
