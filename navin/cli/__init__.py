"""How the generated commands print. A view turns an operation's report into lines and decides nothing."""
