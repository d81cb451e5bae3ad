"""The commands that belong to one study. Each package here has an `app`, which joins the others."""
