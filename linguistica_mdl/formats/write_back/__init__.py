"""Add a model's analyses to a user's own file, where no person has made one."""
