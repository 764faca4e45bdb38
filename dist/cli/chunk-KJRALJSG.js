import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/agents/conversation.ts
function firstTime(conversation, keys) {
  const known = conversation.told.length;
  conversation.told = [...new Set(conversation.told.concat(keys))];
  return conversation.told.length > known;
}

export {
  firstTime
};
