"""One Manim scene per section, with the kit that draws them and the script that words them."""
