"""Text in a reader's language: messages, catalogs, the glossary, names and safe markup."""
