/** A value, or the typed reason why there is none. */
export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; refusal: Reason };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Reason>(refusal: Reason): Result<never, Reason> {
  return { ok: false, refusal };
}
