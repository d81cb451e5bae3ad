"""Study 1 of Sathe, Fedorenko and Zaslavsky (2024): how much of the adjective-noun space a language uses."""
