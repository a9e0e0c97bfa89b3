"""The RSS surface in three dimensions, projected onto flat shapes."""
