"""The settings and all spoken and on-screen words. Loads without Manim."""
