"""A conversation with a server, kept step by step so that it can be held again."""


class Exchange:
    def __init__(self, room):
        self.room = room
        self.clients = {}
        self.steps = []

    def take(self, step):
        """Carry out a request, a hello or a command, and keep it with all that came of it."""
        answer = None
        if "method" in step:
            answer = list(self.room.request(**step))
        elif "hello" in step:
            self.clients[step["client"]] = self.room.connect(**step["hello"])
        else:
            fields = dict(step["send"])
            self.clients[step["client"]].attempt(fields.pop("type"), **fields)
        self.steps.append({"step": step, "answer": answer, "heard": self._heard()})

    def _heard(self):
        heard = {}
        for name, client in self.clients.items():
            client.sync()
            if news := [message for message in client.messages if message["type"] != "pong"]:
                heard[name] = news
            client.messages.clear()
        return heard
