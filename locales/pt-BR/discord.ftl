working = Só um instante…
unreadable = Não consegui ler o que o Discord mandou, então nada mudou. Tente de novo e, se continuar, avise quem hospeda este bot.
filtered = O AutoMod ou o filtro de links do Discord bloqueou minha resposta, talvez pelo nome de alguém, então tirei os nomes. Podem seguir; um apelido novo ou a moderação resolve.
refused = O Discord recusou minha resposta, então mandei de novo sem nomes. Podem seguir e, se continuar, avisem quem hospeda este bot.
filtered_twice = O AutoMod ou o filtro de links do Discord bloqueou minha resposta, mesmo sem nomes. O que você fez valeu. Peça à moderação para ver as regras do AutoMod.
refused_twice = O Discord recusou minha resposta. O que você fez valeu. Se continuar, avise quem hospeda este bot.
text_only = ⚠️ Para mostrar mais que texto aqui, preciso das permissões Inserir links e Anexar arquivos.
not_a_member = ⚠️ Este servidor adicionou meus comandos, mas não a mim, então só atualizo um jogo por 15 minutos após um clique. Quem tem Gerenciar servidor pode [me convidar]({ $invite }).
