/** `foundry.data.fields`: every export here is one of its members. */
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export { DataField } from "./field.ts";
export { BooleanField, DocumentUUIDField, FilePathField, HTMLField, NumberField, StringField } from "./value-fields.ts";
