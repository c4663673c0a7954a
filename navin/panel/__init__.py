"""`navin panel`: a local web page over the same operations as the command line. It decides nothing itself."""
