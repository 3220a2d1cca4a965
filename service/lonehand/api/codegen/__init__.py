"""Writes the files that derive from the Structs: schema/ and the SDKs' models."""
