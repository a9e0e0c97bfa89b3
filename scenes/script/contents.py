"""The sections of the whole lesson, in their usual order."""

SECTION_IDS = (
    "points",
    "line",
    "residuals",
    "squares",
    "bowl",
    "formula",
    "r-squared",
    "derivation",
    "correlation",
    "regression-to-mean",
    "zero-variance",
    "outlier",
    "extrapolation",
    "limits",
)
