"""The commands that belong to one study. Each module here has an `app`, which joins the others."""
