// JavaScript, because a new thread cannot load TypeScript until this has taught it to.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });

export default async function runJob({ file, name, args }) {
  return (await import(file))[name](...args);
}
