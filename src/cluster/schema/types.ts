// The building blocks of a schema. A schema mirrors the API's Go types, because decoding, defaults,
// patches and the pod-template-hash all depend on them.

type Form =
  | 'string'
  | 'bool'
  | 'integer'
  | 'intOrString'
  | 'quantity'
  | 'bytes'
  | 'list'
  | 'map'
  | 'struct'
  | 'unchecked';

/** A Go type, with the traits that it has as a field. The functions below say what each one does. */
export interface Type<Value = unknown> {
  readonly form: Form;
  /** As Go prints it, such as `[]v1.Container`. For a pointer, the type that it points to. */
  readonly goName: string;
  /** What a list or a map holds. */
  readonly item?: Type;
  /** A struct's fields as they are declared. */
  readonly goFields?: Fields;
  /** The same, with the fields of embedded structs lifted into place. */
  readonly jsonFields?: ReadonlyMap<string, Type>;
  readonly complete?: Completion;

  readonly isPointer?: boolean;
  readonly isEmbedded?: boolean;
  readonly fallback?: Value;
  readonly keptWhenEmpty?: boolean;
  /** Empty for a list that merges by value. */
  readonly mergeKey?: string;
  readonly retainsKeys?: boolean;
  readonly isReplaced?: boolean;
  readonly goFieldName?: string;
}

/** By their names in JSON, in Go's order. */
export type Fields = Readonly<Record<string, Type>>;

/** Changes a struct that has just been decoded, to give it the defaults that depend on its fields. */
export type Completion = (draft: never) => void;

export const string: Type<string> = { form: 'string', goName: 'string' };
export const bool: Type<boolean> = { form: 'bool', goName: 'bool' };
export const int32: Type<number> = { form: 'integer', goName: 'int32' };
export const int64: Type<number> = { form: 'integer', goName: 'int64' };
export const bytes: Type<string> = { form: 'bytes', goName: '[]uint8' };
export const uid: Type<string> = { form: 'string', goName: 'types.UID' };
export const quantity: Type<string> = { form: 'quantity', goName: 'resource.Quantity' };
export const intOrString: Type<number | string> = {
  form: 'intOrString',
  goName: 'intstr.IntOrString',
};

/** A string type with a name of its own, such as `DNSPolicy`. */
export function named(name: string): Type<string> {
  return { form: 'string', goName: `v1.${name}` };
}

/** A strategic patch replaces it. */
export function list(item: Type): Type<never> {
  return { form: 'list', goName: `[]${item.goName}`, item };
}

/** A strategic patch merges it by one field of its items or, with no key, by their values. */
export function mergedList<Item>(item: Type<Item>, key?: keyof Item & string): Type<never> {
  return { ...list(item), mergeKey: key ?? '' };
}

export function mapOf(item: Type): Type<never> {
  return { form: 'map', goName: `map[string]${item.goName}`, item };
}

export function struct<Declared extends Fields>(
  name: string,
  goFields: Declared,
  complete?: Completion,
): Type<{ [Key in keyof Declared]?: never }> {
  const flat = Object.entries(goFields).flatMap(([key, field]): [string, Type][] =>
    field.isEmbedded ? [...(field.jsonFields ?? [])] : [[key, field]],
  );
  return { form: 'struct', goName: `v1.${name}`, goFields, jsonFields: new Map(flat), complete };
}

/** A struct that is stored as it is given. */
export function unchecked(name: string): Type<Record<string, never>> {
  return { form: 'unchecked', goName: `v1.${name}` };
}

export const time = named('Time');
export const strings = list(string);
export const stringMap = mapOf(string);
export const resourceList: Type = { ...mapOf(quantity), goName: 'v1.ResourceList' };

/** The field may be unset, and zero or empty is a value like any other. */
export function pointer<Value>(type: Type<Value>): Type<Value> {
  return { ...type, isPointer: true };
}

export function defaulted<Value>(type: Type<Value>, fallback: NoInfer<Value>): Type<Value> {
  return { ...type, fallback };
}

/** The field stays in the JSON when it is zero or empty. */
export function kept(type: Type): Type {
  return { ...type, keptWhenEmpty: true };
}

/** The struct is nested in Go and flat in JSON. Its key is its name in Go. */
export function embedded(type: Type): Type {
  return { ...type, isEmbedded: true };
}

/** `kubectl apply` drops the keys that the manifest does not have. */
export function retainingKeys(type: Type): Type {
  return { ...type, retainsKeys: true };
}

/** A strategic patch replaces the struct, and does not merge it. */
export function replacedWhole(type: Type): Type {
  return { ...type, isReplaced: true };
}

/** For a field of a Pod template whose name in Go does not follow from its name in JSON. */
export function inGoAs(goFieldName: string, type: Type): Type {
  return { ...type, goFieldName };
}

/** A field of a struct, or of the structs in a list. */
export function fieldOf(type: Type | undefined, key: string): Type | undefined {
  return (type?.form === 'list' ? type.item : type)?.jsonFields?.get(key);
}
