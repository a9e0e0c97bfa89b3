"""What scenes are made of: the stage, marks, plots and typesetting."""
