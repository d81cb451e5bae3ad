"""What a study is, and how answers become scores."""
