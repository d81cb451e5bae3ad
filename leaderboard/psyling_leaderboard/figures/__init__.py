"""The figures of each study's page. A module named after a study draws its own."""
