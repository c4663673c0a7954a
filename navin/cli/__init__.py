"""How the generated commands print. A view turns an operation's result into lines and decides nothing."""
