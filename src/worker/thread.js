// JavaScript, because a new thread cannot load TypeScript until this has taught it to. It does so through `require`,
// since tsx's loader for `import` takes a thread of its own and 20 MB. So a job cannot `import()` a TypeScript file.
import { createRequire } from 'node:module';
import { register } from 'tsx/cjs/api';

register();
const require = createRequire(import.meta.url);

export default async function runJob({ file, name, args }) {
  return require(file)[name](...args);
}
