"""Pictures. A puzzle becomes a sheet of marks, which svg/ and terminal/ paint without knowing any kind."""
