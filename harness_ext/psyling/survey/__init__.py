"""The tests as a web page for human participants."""
