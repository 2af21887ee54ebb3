const FIRSTS = ['PURPLE', 'SLEEPY', 'FROZEN', 'JOLLY', 'WOODEN', 'HUNGRY'];
const LASTS = ['WALRUS', 'TEAPOT', 'GIRAFFE', 'BICYCLE PARADE', 'PUMPKIN FESTIVAL', 'VOLCANO GARDEN'];

export const PHRASES = FIRSTS.flatMap((first) => LASTS.map((last) => `${first} ${last}`));

/** No log has a reason to hold any of these words. */
export const ANSWER_WORD = new RegExp([...FIRSTS, ...LASTS].join('|'), 'i');
