"""The generated functions, a module per namespace, each with its generated stub."""
