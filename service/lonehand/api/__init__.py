"""The GraphQL and REST APIs, both thin over `lonehand.games`."""
