"""Edits that follow the draft, a file for each kind. The total judges every one."""
