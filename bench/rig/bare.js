// A bot that only logs in.
import { serveBare } from './bare-client.js';

await serveBare(() => {});
