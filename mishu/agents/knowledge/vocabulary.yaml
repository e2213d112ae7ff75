titles:
  knowledge.ask: {zh: 查公司文档, en: Search the company documents}
