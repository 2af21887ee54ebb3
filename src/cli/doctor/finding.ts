/** One check's result. The text of a failure gives its remedy. */
export interface Finding {
  check: string;
  passed: boolean;
  text: string;
}

export function pass(check: string, text: string): Finding {
  return { check, passed: true, text };
}

export function fail(check: string, text: string): Finding {
  return { check, passed: false, text };
}
