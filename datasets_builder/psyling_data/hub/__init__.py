"""Built data sets: the folder, its card, and the Hugging Face Hub."""
