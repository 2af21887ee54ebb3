import type { Fields, Form } from '../protocol.ts';

/** What a vantage had half done, kept by its tab through a reload or a change of vantage. */
interface Keepsakes {
  line: string;
  form: { form: Form; fields: Fields };
}

export function keep<Name extends keyof Keepsakes>(name: Name, value: Keepsakes[Name] | null): void {
  sessionStorage.setItem(name + location.search, JSON.stringify(value));
}

export function kept<Name extends keyof Keepsakes>(name: Name): Keepsakes[Name] | null {
  return JSON.parse(sessionStorage.getItem(name + location.search) ?? 'null');
}
