import type { Insertable, Kysely, Selectable } from 'kysely';
import type { Db, Schema } from './schema.ts';

type Values = Record<string, unknown>;

/** The rows of one table that match a key. A write gives false if it changed nothing. */
interface Rows<Row, Rest> {
  first(): Promise<Row | undefined>;
  all(orderBy?: keyof Row & string): Promise<Row[]>;
  update(columns: Partial<Row>): Promise<boolean>;
  delete(): Promise<boolean>;
  /** Inserts a row, unless that would repeat a unique key. */
  add(columns: Rest): Promise<boolean>;
  /** Inserts a row, or updates the one with this key, which must be unique. */
  put(columns: Rest): Promise<void>;
}

/** Most queries are about the rows with certain values. A null matches null, and an undefined value matches anything. */
export function rowsIn<Table extends keyof Schema, Column extends keyof Selectable<Schema[Table]>>(
  db: Db,
  table: Table,
  key: Partial<Pick<Selectable<Schema[Table]>, Column>>,
): Rows<Selectable<Schema[Table]>, Omit<Insertable<Schema[Table]>, Column>>;
// Kysely cannot type a query on any table, so the signature above does the checking.
export function rowsIn(db: Kysely<Record<string, Values>> | Db, table: string, key: Values): Rows<Values, Values> {
  const loose = db as Kysely<Record<string, Values>>;
  return {
    async first() {
      return (await this.all())[0];
    },
    all(orderBy) {
      const query = loose.selectFrom(table).where((where) => where.and(key));
      return (orderBy ? query.orderBy(orderBy) : query).selectAll().execute();
    },
    async add(columns) {
      const query = loose.insertInto(table).values({ ...key, ...columns });
      return (await query.onConflict((row) => row.doNothing()).executeTakeFirst()).numInsertedOrUpdatedRows === 1n;
    },
    async put(columns) {
      const query = loose.insertInto(table).values({ ...key, ...columns });
      await query.onConflict((row) => row.columns(Object.keys(key)).doUpdateSet(columns)).execute();
    },
    async update(columns) {
      const query = loose.updateTable(table).where((where) => where.and(key));
      return (await query.set(columns).executeTakeFirst()).numUpdatedRows > 0n;
    },
    async delete() {
      const query = loose.deleteFrom(table).where((where) => where.and(key));
      return (await query.executeTakeFirst()).numDeletedRows > 0n;
    },
  };
}

/** Splits rows to be inserted. Small batches make few different SQL statements, and SQLite's driver caches each one. */
export function* batchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let at = 0; at < rows.length; at += 25) yield rows.slice(at, at + 25);
}

/** The key of a member's rows in one server, of a server's rows, or of a member's everywhere. */
export type Whose = { server_id?: string; user_id?: string };
