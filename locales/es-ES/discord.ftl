working = Estoy en ello…
unreadable = No pude leer lo que me envió Discord, así que no cambió nada. Inténtalo de nuevo y, si sigue pasando, avisa a quien aloja este bot.
filtered = AutoMod o el filtro de enlaces de Discord bloqueó mi respuesta, quizá por el nombre de alguien, así que quité los nombres. Sigue jugando; un apodo nuevo o un mod pueden arreglarlo.
refused = Discord rechazó mi respuesta, así que la reenvié sin nombres. Sigue jugando y, si se repite, avisa a quien aloja este bot.
filtered_twice = AutoMod o el filtro de enlaces de Discord bloqueó mi respuesta, incluso sin nombres. Lo que hiciste cuenta igual. Pide a un mod que revise las reglas de AutoMod del servidor.
refused_twice = Discord rechazó mi respuesta. Lo que hiciste cuenta igual. Si sigue pasando, avisa a quien aloja este bot.
text_only = ⚠️ Para mostrar aquí algo más que texto necesito los permisos Insertar enlaces y Adjuntar archivos.
not_a_member = ⚠️ Este servidor añadió mis comandos, pero no a mí, así que solo puedo actualizar una partida durante 15 minutos tras un clic. Alguien con Gestionar servidor puede [invitarme]({ $invite }).
