"""A Dune agent: it takes the built-in advice, but never bids more than 3. Change choose_move to make it yours.

    arrakis arena "exec:python3 examples/agent/agent.py" medium
"""

import json
import sys

MAX_BID = 3


def send(reply: dict) -> None:
    print(json.dumps(reply), flush=True)


def ask(query: str, **fields: object) -> dict:
    send({"ask": query, **fields})
    return json.loads(sys.stdin.readline())


def choose_move(view: dict) -> dict | None:
    """Return a move, or None for the default one."""
    move = ask("advice", level="medium").get("move")
    if move and move["do"] == "bid" and move.get("amount", 0) > MAX_BID:
        bids = ask("moves", move={"do": "bid"})["page"]["moves"]
        return next((bid for bid in bids if bid.get("amount") == MAX_BID), None)
    return move


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["type"] == "decide":
            send({"move": choose_move(request["view"])})
        elif request["type"] == "deal":
            send({"accept": request["deal"]["price"] == 0})
        elif request["type"] == "start":
            send({})


if __name__ == "__main__":
    main()
