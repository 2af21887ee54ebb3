/** Each message's placeholders, by id. The files in types/ fill it in from the English catalogue. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Messages {}

export type MessageId = keyof Messages;

export type Placeholders<Id extends MessageId> = object extends Messages[Id]
  ? [placeholders?: Messages[Id]]
  : [placeholders: Messages[Id]];
