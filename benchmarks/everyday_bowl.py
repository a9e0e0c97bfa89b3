"""The bowl as Manim's documentation would have it drawn: a default `Surface`, and an orbit."""

from manim import DEGREES, Dot3D, Surface, ThreeDAxes, ThreeDScene


class EverydayBowl(ThreeDScene):
    def construct(self):
        axes = ThreeDAxes(x_range=(-2, 2), y_range=(-2, 2), z_range=(0, 8), z_length=4)
        bowl = Surface(lambda u, v: axes.c2p(u, v, u**2 + v**2), u_range=(-2, 2), v_range=(-2, 2))
        self.set_camera_orientation(phi=65 * DEGREES, theta=-45 * DEGREES, zoom=0.6)
        self.add(axes, bowl, Dot3D(axes.c2p(1, 1, 2)))
        self.move_camera(theta=45 * DEGREES, run_time=4)
