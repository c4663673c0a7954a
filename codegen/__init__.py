"""The spec compiler: specs/*.yaml -> checked model -> navin/generated, schemas and docs/reference."""
